import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../src/theme/icon.tsx";
import { NewAreaButton } from "../../inspector/actions/new-area-button.tsx";
import { PublishButton } from "../../publish/publish-button.tsx";
import { SearchButton } from "../../search/search-button.tsx";
import { useEditor } from "../../state/editor.ts";
import { Colleagues } from "../../together/colleagues.tsx";
import { UndoButtons } from "../../together/undo-buttons.tsx";
import { ActionMenu } from "../../ui/action-menu.tsx";
import { GlyphButton } from "../../ui/button.tsx";
import type { Layout } from "../frame/layout.ts";
import { AreaSwitcher } from "./area-switcher.tsx";
import { ShortcutsButton } from "./shortcuts.tsx";
import "./top-bar.css";

interface Props {
  readonly layout: Layout;
  /** The page's first tab stops. */
  readonly children: ComponentChildren;
}

export function TopBar({ layout, children }: Props): JSX.Element {
  const { api, feed, settings } = useEditor();
  const [area, isOnline] = [feed.area.value, api.isOnline.value];
  // A login follows its player to a new name, or to another character.
  const name = (feed.me.value ?? api.login.value)?.name;
  const otherTheme = settings.appearance.value.theme === "dark" ? "light" : "dark";
  const heading = useRef<HTMLHeadingElement>(null);
  // The sign-in form has gone, and taken the focus with it.
  useLayoutEffect(() => heading.current?.focus(), []);
  const signOut = (): void => {
    // Whoever signs in next starts in their own room.
    history.replaceState(null, "", location.pathname + location.search);
    api.signOut();
  };
  return (
    <header class="shell-top">
      <h1 ref={heading} tabIndex={-1}>
        <Icon name="flame" />
        <span>Hearthwild</span> <span class="unseen">editor</span>
      </h1>
      {children}
      <div class="shell-top-place">
        <AreaSwitcher />
        {/* With no area open, the welcome has it. */}
        {(area || !layout.shows("Map")) && <NewAreaButton />}
      </div>
      <div class="shell-top-group">
        <Colleagues />
        <SearchButton />
        <UndoButtons />
        {area && <PublishButton area={area} />}
      </div>
      <div class="shell-top-own">
        {!layout.isNarrow.value &&
          layout.docks.map((dock) => (
            <GlyphButton
              key={dock.edge}
              glyph={`${dock.edge}-panel`}
              label={`Fold or unfold the ${dock.edge} panel`}
              aria-expanded={!dock.isFolded.value}
              onPress={() => dock.toggle()}
            />
          ))}
        <GlyphButton
          glyph={otherTheme}
          label={`Use the ${otherTheme} theme`}
          onPress={() => (settings.theme.value = otherTheme)}
        />
        <ShortcutsButton />
        <p class="lamp" role="status" data-tone={isOnline ? "good" : "bad"}>
          <span>{isOnline ? "Connected" : "Offline"}</span>
        </p>
        <ActionMenu
          label={`Signed in as ${name}`}
          class="quiet"
          actions={[{ label: "Sign out", run: signOut }]}
        >
          {name}
          <Icon name="down" />
        </ActionMenu>
      </div>
    </header>
  );
}
