let low = 1, high = 100, said
do {
  guess = Math.floor((low + high) / 2)
  said = prompt("Is it " + guess + "? Say high, low or right")
  if (said == "high") high = guess - 1
  else if (said == "low") low = guess + 1
} while (said != "right")
alert("Got it")
