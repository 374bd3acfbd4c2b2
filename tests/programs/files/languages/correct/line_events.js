const rl = require('readline').createInterface({input : process.stdin});
let lo = 1, hi = 100, g = 50;
console.log(g);
rl.on('line', s => {
    switch (s) {
    case 'higher':
        lo = g + 1;
        break case 'lower': hi = g - 1;
        break default: rl.close();
        return
    }
    g = (lo + hi) >> 1;
    console.log(g)
});
