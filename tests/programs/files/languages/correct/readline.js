const readline = require('readline');
const rl = readline.createInterface(process.stdin, process.stdout);
const ask = (text) => new Promise((resolve) => rl.question(text, resolve));

async function start() {
  let min = 1, max = 100;
  for (;;) {
    const guess = Math.floor((min + max) / 2);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    if (await ask(`Is it ${guess}? (Y/N) `) === 'Y') process.exit();
    if (await ask('Is it higher (H), or lower (L)? ') === 'H') min = guess + 1;
    else max = guess - 1;
  }
}
start();
