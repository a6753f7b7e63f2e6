# Each script pays after a short wait, and again after a longer one.
area: well
start: well-100

zones:
  vnums: { number: 1, first: 100, last: 199 }

kinds:
  pebble-101: { is: item, name: pebble }
  pearl-102: { is: item, name: pearl }
  tin: { is: item, name: tin }
  lead: { is: item, name: lead }

dgScripts:
  wish-100:
    for: room
    on: [speech]
    argument: wish
    code: |
      wait 1
      %load% obj 101
      %echo% The well gurgles.
      wait 6
      %load% obj 102

rooms:
  well-100:
    name: Well
    behaviors:
      circle.scripts: { scripts: [wish-100] }
    events:
      - on: heard
        call: script
        with:
          code: |
            if (!label) return after(0.1, "tin");
            call("spawn", { kind: label });
            if (label === "lead") return;
            room.tell("The well rings.");
            after(0.6, "lead");
