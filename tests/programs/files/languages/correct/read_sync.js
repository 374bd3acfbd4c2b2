"use strict";
const fs = require('fs');
function line() {
    const b = Buffer.alloc(100);
    const n = fs.readSync(0, b, 0, 100);
    return b.toString('utf8', 0, n).trim();
}
let lo = 1, hi = 100;
while (true) {
    const g = (lo + hi) >> 1;
    process.stdout.write(`Is it ${g}? (higher/lower/correct) `);
    const a = line();
    if (a === 'correct')
        break;
    if (a === 'higher')
        lo = g + 1;
    else
        hi = g - 1;
}
