//// an element is left out
@interface Points { int value(); }
@Points
void main() {}
//// an element has the wrong type
@interface Points { int value(); }
@Points("many")
void main() {}
//// an element is not constant
@interface Points { int value(); }
static int some = 1;
@Points(some)
void main() {}
//// an element does not exist
@interface Points { int value() default 1; }
@Points(worth = 2)
void main() {}
