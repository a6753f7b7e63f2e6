import type { BesideWorld } from "../read/beside-world.ts";
import type { Ledger } from "../read/ledger.ts";
import type { ConvertedFile } from "./convert-world.ts";
import { convertHelp } from "./help.ts";
import { convertSocials } from "./socials.ts";

/** socials.yaml and help.yaml. Each is an area of its own, so that a change to one compiles no other. */
export function convertBesideWorld(beside: BesideWorld, ledger: Ledger): ConvertedFile[] {
  const sections = {
    socials: convertSocials(beside.socials, ledger),
    help: convertHelp(beside.help, ledger),
  };
  return Object.entries(sections)
    .filter(([, definitions]) => Object.keys(definitions).length > 0)
    .map(([section, definitions]) => ({
      path: `${section}.yaml`,
      header: { area: `circle-${section}` },
      sections: { [section]: definitions },
    }));
}
