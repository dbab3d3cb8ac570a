package java.util.function;

public interface DoubleUnaryOperator {
    double applyAsDouble(double operand);

    static DoubleUnaryOperator identity() { return operand -> operand; }
    default DoubleUnaryOperator andThen(DoubleUnaryOperator after) {
        return operand -> after.applyAsDouble(applyAsDouble(operand));
    }
    default DoubleUnaryOperator compose(DoubleUnaryOperator before) { return before.andThen(this); }
}
