//// streams and character sets in memory
void main() throws Exception {
    byte[] bytes = "né€😀".getBytes(StandardCharsets.UTF_8);
    IO.println(Arrays.toString(bytes) + Arrays.toString("né€".getBytes("ISO-8859-1")) + new String(bytes, 0, 5, StandardCharsets.UTF_8).length());
    IO.println(new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes))).readLine().codePointCount(0, 5));
    StringWriter text = new StringWriter();
    new PrintWriter(text).append('a').format("%03d", 7).println(true);
    IO.println(new BufferedReader(new StringReader(text + "b\r\nc\rd")).lines().toList());
    IO.println(new BigInteger(1, java.security.MessageDigest.getInstance("SHA-256").digest(bytes)).toString(16));
    throw new java.security.InvalidParameterException("last");
    
}
//// a charset decodes wrapped bytes
import java.nio.ByteBuffer;
void main() {
    ByteBuffer bytes = ByteBuffer.wrap("caf\u00e9".getBytes(StandardCharsets.UTF_8));
    IO.println(new StringBuilder(Charset.forName("UTF-8").decode(bytes)).reverse());
    IO.println(StandardCharsets.UTF_8.decode(bytes).length());
}
