function search(a, x) {
  if (a[0] === x return 0;
}
