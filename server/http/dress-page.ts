import { filled, PAGE_SENTENCES, PAGE_WORDS_ID, type PageWords } from "hearthwild/protocol";

/** Writes a game's words and the addresses of its stylesheets into the built page. */
export function dressed(html: string, words: PageWords, stylesheets: readonly string[]): string {
  const { title, locale, texts } = words;
  const needsScript = filled(texts.needsScript ?? [PAGE_SENTENCES.needsScript], {}, locale);
  // With no `<`, nothing in the data can end its element.
  const json = JSON.stringify(words).replaceAll("<", "\\u003c");
  const head = [
    ...stylesheets.map((href) => `<link rel="stylesheet" href="${escaped(href)}" data-game>`),
    `<script type="application/json" id="${PAGE_WORDS_ID}">${json}</script>`,
  ];
  // The theme is the palette's default, named so that a game's rules for it hold before any script runs.
  // Each replacement is a function, or a `$` in a game's words would be a pattern.
  return html
    .replace(/<html[^>]*>/, () => `<html lang="${escaped(locale)}" data-theme="dark">`)
    .replace(/<title>.*<\/title>/, () => `<title>${escaped(title)}</title>`)
    .replace(/<noscript>.*<\/noscript>/, () => `<noscript>${escaped(needsScript)}</noscript>`)
    .replace("</head>", () => `${head.join("\n")}\n</head>`);
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
