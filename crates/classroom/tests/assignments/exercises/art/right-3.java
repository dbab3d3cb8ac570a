public class Art {
    public static void main(String[] args) {
        System.out.print("""
                A fish

                      o
                   o    _.-^-._
                     o / o     \\  /|
                       >   ))   >< |
                       \\_     _/  \\|
                         '-v-'
                """);
    }
}
