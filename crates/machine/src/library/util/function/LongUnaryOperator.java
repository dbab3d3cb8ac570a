package java.util.function;

public interface LongUnaryOperator {
    long applyAsLong(long operand);

    static LongUnaryOperator identity() { return operand -> operand; }
    default LongUnaryOperator andThen(LongUnaryOperator after) {
        return operand -> after.applyAsLong(applyAsLong(operand));
    }
    default LongUnaryOperator compose(LongUnaryOperator before) { return before.andThen(this); }
}
