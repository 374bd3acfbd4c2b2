const lines = require('readline').createInterface({input: process.stdin})
let low = 1, high = 100, guess = 50
console.log(guess)
lines.on('line', said => {
  switch (said) {
    case 'higher': low = guess + 1; break
    case 'lower': high = guess - 1; break
    default: lines.close(); return
  }
  guess = (low + high) >> 1
  console.log(guess)
})
