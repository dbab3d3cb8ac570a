package java.util.function;

public interface IntUnaryOperator {
    int applyAsInt(int operand);

    static IntUnaryOperator identity() { return operand -> operand; }
    default IntUnaryOperator andThen(IntUnaryOperator after) {
        return operand -> after.applyAsInt(applyAsInt(operand));
    }
    default IntUnaryOperator compose(IntUnaryOperator before) { return before.andThen(this); }
}
