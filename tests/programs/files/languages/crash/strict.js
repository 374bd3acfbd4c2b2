'use strict';
function search(a, x) {
    let lo = 0, hi = a.length - 1;
    while (lo <= hi) {
        m = (lo + hi) >> 1;
        if (a[m] === x)
            return m;
        if (a[m] < x)
            lo = m + 1;
        else
            hi = m - 1;
    }
    return -1;
}
