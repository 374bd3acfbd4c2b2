const numbers = [2, 3, 5, 7, 11];
const wanted = Number(prompt("Which?"));
let low = 0, high = numbers.length - 1, found = false;
while (low <= high && !found) {
  const mid = Math.floor((low + high) / 2);
  if (numbers[mid] === wanted) found = true;
  else if (numbers[mid] < wanted) low = mid + 1;
  else high = mid - 1;
}
console.log(found ? "It is there" : "It is not there");
