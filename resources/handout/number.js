// Numbers as pupils type them.
/* exported isExpectedNumber */

/**
 * Persian, Arabic and full-width digits and signs as ASCII, without invisible marks.
 * @param {string} text
 */
function plainNumber(text) {
    return text.replace(/[⁰¹²³⁴-⁹]+/g, '^$&').normalize('NFKC')
        .replace(/[٠-٩۰-۹]/g, digit => String(digit.charCodeAt(0) % 16))
        .replace(/[٫。]/g, '.').replace(/[٬،]/g, ',').replace(/[−–]/g, '-').replace(/×/g, '*')
        .replace(/\p{Cf}/gu, '').trim();
}

/**
 * Digits, or a sum of products of powers, such as 3*10^50+1.
 * @param {string} text
 * @returns {bigint | null}
 */
function wholeNumber(text) {
    const formula = plainNumber(text).replace(/\s*([*^+-])\s*/g, '$1');
    if (!/^\d+(\^\d{1,3})?([*+-]\d+(\^\d{1,3})?)*$/.test(formula))
        return null;
    const power = (/** @type {string[]} */ [base, exponent = '1']) => BigInt(base) ** BigInt(exponent);
    return formula.split(/(?=[+-])/).reduce((sum, term) => {
        const factors = term.replace(/^[+-]/, '').split('*').map(factor => power(factor.split('^')));
        return sum + factors.reduce((product, factor) => product * factor, term[0] === '-' ? -1n : 1n);
    }, 0n);
}

/**
 * Where the expected number has decimals, the typed one is first rounded to as many.
 * @param {string} text
 * @param {{digits: string, places: number}} expected
 * @returns {boolean | null} Null if the text is no number.
 */
function isExpectedNumber(text, expected) {
    const plain = plainNumber(text).replace(/^-/, '');
    const sign = plainNumber(text).startsWith('-') ? -1n : 1n;
    const parts = /^(\d*)[.,](\d+)$/.exec(plain);
    // "1,618" has three decimals only where decimals are expected. Elsewhere it is ambiguous.
    const decimals = parts && (expected.places > 0 || parts[2].length !== 3) ? parts[2] : '';
    const digits = wholeNumber(parts && decimals ? parts[1] + decimals : plain);
    if (digits === null)
        return null;
    const unit = 10n ** BigInt(decimals.length);
    if (expected.places === 0)
        return sign * digits === BigInt(expected.digits) * unit;
    const rounded = (2n * digits * 10n ** BigInt(expected.places) + unit) / (2n * unit);
    return sign * rounded === BigInt(expected.digits);
}
