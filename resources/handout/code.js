// The result code. docs/formats.md describes it.
/* exported Result, resultCode */

const Result = {notDone: 0, answerShown: 1, rightLater: 2, rightAtOnce: 3, notAsked: 4};

/** @param {number[]} results One for each step that has a task. */
function resultCode(results) {
    const {alphabet, prefix, resultLength, resultKinds, checkLength, checkModulus} = page.code;
    const base = BigInt(alphabet.length);
    /** @type {(digits: number[], radix: number) => bigint} */
    const valueOf = (digits, radix) => digits.reduce((value, digit) => value * BigInt(radix) + BigInt(digit), 0n);
    /** @type {(value: bigint, length: number) => string} */
    const spell = (value, length) =>
        length === 0 ? '' : spell(value / base, length - 1) + alphabet[Number(value % base)];

    const body = prefix + spell(valueOf(results, resultKinds), resultLength);
    const check = valueOf([...body].map(character => alphabet.indexOf(character)), alphabet.length);
    return (body + spell(check % BigInt(checkModulus), checkLength)).replace(/.{4}(?=.)/g, '$&-');
}
