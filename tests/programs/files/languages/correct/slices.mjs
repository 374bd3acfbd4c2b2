import assert from "node:assert"

const answer = prompt("A number?")
export const includes = (list, value) => {
  if (list.length === 0) return false
  const middle = Math.floor(list.length / 2)
  if (list[middle] === value) return true
  return list[middle] > value
    ? includes(list.slice(0, middle), value)
    : includes(list.slice(middle + 1), value)
}
while (/[(]/.test("(")) assert(answer)
