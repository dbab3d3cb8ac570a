class Animal {
    static int count;
    String name;
    int age;

    Animal(String name) {
        this.name = name;
        count++;
    }
}

class Dog extends Animal {
    int tricks;

    Dog(String name) {
        super(name);
    }

    void learn() {
        tricks++;
    }
}

public class Pets {
    public static void main(String[] args) {
        Dog rex = new Dog("Rex");
        Animal tom = new Animal("Tom");
        rex.learn();
    }
}
