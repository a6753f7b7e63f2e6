/** Takes a choice in any letter case, the start of just one, or its number. */
export function choose(answer: string, choices: readonly string[]): string | undefined {
  const typed = answer.toLowerCase();
  const begun = choices.filter((choice) => typed !== "" && choice.toLowerCase().startsWith(typed));
  return (
    begun.find((choice) => choice.length === typed.length) ??
    (begun.length === 1 ? begun[0] : choices[Number(typed) - 1])
  );
}
