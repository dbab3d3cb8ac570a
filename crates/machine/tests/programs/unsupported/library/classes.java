//// JOptionPane
import javax.swing.JOptionPane;

public class Main { public static void main(String[] args) { JOptionPane.showMessageDialog(null, "Hello"); } }
//// JFrame
import javax.swing.*;

public class Main extends JFrame { public static void main(String[] args) { new Main().setVisible(true); } }
//// Color
public class Main { public static void main(String[] args) { System.out.println(java.awt.Color.RED); } }
//// File
import java.io.File;
import java.util.Scanner;

public class Main { public static void main(String[] args) throws Exception { System.out.println(new Scanner(new File("scores.txt")).next()); } }
//// FileWriter
void main() throws IOException { new FileWriter("out.txt").close(); }
//// Files
void main() throws IOException { IO.println(Files.readString(null)); }
//// Socket
void main() { Socket socket = null; IO.println(socket); }
//// Executors
void main() { Executors.newCachedThreadPool(); }
//// Thread
void main() { new Thread(() -> IO.println("beside")).start(); }
//// getDeclaredMethods
void main() { IO.println(String.class.getDeclaredMethods().length); }
//// wait
void main() throws Exception { new Object().wait(); }
//// describeConstable
void main() { IO.println("text".describeConstable()); }
//// loadLibrary
void main() { IO.println("said before the run starts"); System.loadLibrary("native"); }
//// ProcessBuilder
public class Main { static void unused() { new ProcessBuilder("cls"); } public static void main(String[] args) {} }
