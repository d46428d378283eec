void stop(void); void sinkl(long long);
int main(void) {
  int b = -3;
  int e = -1;
  do {
    switch (e & 15) {
    case 5:
      stop();
      break;
    default:
      b = e;
    }
    sinkl(b);
    e += 2;
  } while (e < 5);
  int t[4] = {b, 5, 6, 4};
  stop();
}
