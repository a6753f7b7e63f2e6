/** What a button needs to be pressed, or to be greyed out. With `disabled` it would drop the focus. */
export function pressable(
  onPress: (() => unknown) | undefined,
  isDisabled = false,
): { "aria-disabled": true | undefined; onClick: (() => unknown) | undefined } {
  return { "aria-disabled": isDisabled || undefined, onClick: isDisabled ? undefined : onPress };
}
