import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { OpenArea } from "../state/open-area.ts";
import { Glyph } from "../ui/glyph.tsx";
import { countOf, toneOf } from "./problem-groups.ts";
import { ProblemList } from "./problem-list.tsx";
import { PublishView } from "./publish-view.tsx";
import { useFindings } from "./use-findings.ts";
import "./publish.css";

/** Counts the area's problems, and leads to publishing it. */
export function PublishButton({ area }: { area: OpenArea }): JSX.Element {
  const findings = useFindings(area);
  const [isListed, setListed] = useState(false);
  const [isPublishing, setPublishing] = useState(false);
  const counter = useRef<HTMLButtonElement>(null);
  const tone = findings.review ? toneOf(findings.problems) : "unknown";

  return (
    <div class="publish-bar">
      <button
        ref={counter}
        type="button"
        class="quiet publish-count"
        data-tone={tone}
        aria-expanded={isListed}
        onClick={() => setListed(!isListed)}
      >
        <Glyph name={tone} />
        {findings.review ? countOf(findings.total, "problem") : "Problems"}
      </button>
      {isListed && (
        <ProblemList
          findings={findings}
          onClose={() => {
            counter.current?.focus();
            setListed(false);
          }}
        />
      )}
      <button
        type="button"
        class="plain"
        aria-haspopup="dialog"
        onClick={() => setPublishing(true)}
      >
        Publish
      </button>
      {isPublishing && (
        <PublishView
          key={area.key}
          area={area}
          findings={findings}
          onClose={() => setPublishing(false)}
          onShowProblems={() => {
            setPublishing(false);
            setListed(true);
          }}
        />
      )}
    </div>
  );
}
