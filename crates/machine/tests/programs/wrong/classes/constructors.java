//// the superclass needs arguments
class Animal { Animal(String name) {} }
class Dog extends Animal {}
void main() {}
//// super is not called
class Animal { Animal(String name) {} }
class Dog extends Animal {
    Dog(String name)
    {
    }
}
void main() {}
//// super with the wrong arguments
class Animal {}
class Dog extends Animal {
    Dog(String name) {
        super(name);
    }
}
void main() {}
//// super in a method
class Dog {
    void Dog() {
        super();
    }
}
void main() {}
//// this and super together
class Dog {
    Dog(int n) {}
    Dog() {
        super();
        this(1);
    }
}
void main() {}
//// super inside an if
class Dog {
    Dog(int n) {
        if (n > 0) super();
    }
}
void main() {}
//// a field before super
class Animal { Animal(int n) {} }
class Dog extends Animal {
    int legs;
    Dog() { super(legs); }
}
void main() {}
//// a method before this
class Dog {
    Dog(int n) {}
    int legs() { return 4; }
    Dog() { this(legs()); }
}
void main() {}
//// constructors call each other
class Dog {
    Dog() { this(1); }
    Dog(int n) { this(); }
}
void main() {}
//// a constructor returns a value
class Dog {
    Dog() { return 1; }
}
void main() {}
//// a static constructor
class Dog {
    static Dog() {}
}
void main() {}
//// a field reads a later one
class A {
    int a = b + 1;
    int b = 1;
}
void main() {}
//// a field reads itself
class A {
    static int a = a + 1;
}
void main() {}
//// return in an initializer
class A {
    static { return; }
}
void main() {}
