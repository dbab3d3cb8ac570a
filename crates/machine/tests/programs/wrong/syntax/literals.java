//// the largest int plus one
void main() {
    int a = -2147483648;
    int b = 2147483648;
}
//// the smallest int in parentheses
void main() {
    int a = -(2147483648);
}
//// a subtraction of the smallest int
void main() {
    int a = 1 -2147483648;
}
//// the largest long plus one
void main() {
    long a = -9223372036854775808L;
    long b = 9223372036854775808L;
}
//// too many hex digits
void main() {
    int a = 0xffffffff;
    int b = 0x100000000;
}
//// too many octal digits
void main() {
    int a = 037777777777;
    int b = 040000000000;
}
//// no hex digits
void main() {
    int a = 0x;
}
//// a two in binary
void main() {
    int a = 0b102;
}
//// an underscore at the end
void main() {
    int a = 1_000;
    int b = 1000_;
}
//// an underscore after the point
void main() {
    double a = 1._5;
}
//// an empty exponent
void main() {
    double a = 1e;
}
//// a float too large
void main() {
    float a = 3.4028235e38f;
    float b = 3.5e38f;
}
//// a double too small
void main() {
    double a = 4.9e-324;
    double b = 1e-330;
}
//// a hex float too small
void main() {
    float a = 0x1.1p-150f;
    float b = 0x1p-150f;
}
//// a hex fraction without an exponent
void main() {
    double a = 0x1.8;
}
//// an empty char
void main() {
    char c = '';
}
//// a lone backslash in a char
void main() {
    char c = '\';
}
//// an emoji in a char
void main() {
    char c = '😀';
}
//// an escape for a line end in a string
void main() {
    String s = "a\u000ab";
}
//// a short escape in a comment
void main() {
    int a;
    /* See
    C:\users */
}
//// a text block that starts on its first line
void main() {
    String s = """text""";
}
//// a text block that never ends
void main() {
    String s = """
    text
    "";
}
//// a bad escape in a text block
void main() {
    String s = """
    one
    two \q
    """;
}
//// a missing semicolon after a text block
void main() {
    String s = """
    one
    """
    int a;
}
//// a superscript in a name
void main() {
    int x = 2;
    int y = x²;
}
//// a bad character after a missing semicolon
void main() {
    int a = 1
    # int b;
}
//// a missing semicolon before a bad character
void main() {
    int a = 1
    int b;
    #
}
