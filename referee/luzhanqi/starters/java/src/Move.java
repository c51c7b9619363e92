// A move, which prints as its message.
record Move(Square start, Square end) {
  @Override
  public String toString() {
    return "(" + start + " " + end + ")";
  }
}
