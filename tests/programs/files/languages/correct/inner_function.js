export default function search(arr, target) {
    const go = (lo, hi) => {
        if (lo > hi)
            return -1;
        const m = (lo + hi) >> 1;
        return arr[m] === target ? m
               : arr[m] < target ? go(m + 1, hi)
                                 : go(lo, m - 1);
    };
    return go(0, arr.length - 1);
}
