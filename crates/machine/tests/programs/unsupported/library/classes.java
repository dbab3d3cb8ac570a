//// JOptionPane
import javax.swing.JOptionPane;

public class Main { public static void main(String[] args) { JOptionPane.showMessageDialog(null, "Hello"); } }
//// JFrame
import javax.swing.*;

public class Main extends JFrame { public static void main(String[] args) { new Main().setVisible(true); } }
//// Socket
void main() throws IOException { IO.println(new Socket()); }
//// Executors
void main() { Executors.newCachedThreadPool(); }
//// Thread
void main() { new Thread(() -> IO.println("beside")).start(); }
//// describeConstable
void main() { IO.println("text".describeConstable()); }
//// loadLibrary
void main() { IO.println("said before the run starts"); System.loadLibrary("native"); }
//// ProcessBuilder
public class Main { static void unused() { new ProcessBuilder("cls"); } public static void main(String[] args) {} }
//// PipedOutputStream
void main() throws IOException { new PipedOutputStream().close(); }
