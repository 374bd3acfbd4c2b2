class Sorted {
  constructor() { this.items = []; }
  indexOf(x, lo = 0, hi = this.items.length - 1) {
    if (lo > hi) return null;
    const mid = (lo + hi) >> 1;
    if (this.items[mid] === x) return mid;
    return this.items[mid] < x ? this.indexOf(x, mid + 1, hi) : this.indexOf(x, lo, mid - 1);
  }
}
module.exports = Sorted;
