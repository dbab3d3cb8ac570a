/** Strings as beginners use them: joined, cut, compared, and read a character at a time. */
public class Strings {
    static String reversed(String text) {
        String result = "";
        for (int i = text.length() - 1; i >= 0; i--) result += text.charAt(i);
        return result;
    }

    public static void main(String[] args) {
        long start = System.nanoTime();
        int palindromes = 0;
        StringBuilder story = new StringBuilder();
        for (int i = 0; i < 100_000; i++) {
            String digits = "" + i;
            if (digits.equals(reversed(digits))) palindromes++;
            story.append("Word").append(i % 1000).append(' ');
        }
        int letters = 0;
        long sum = 0;
        for (String word : story.toString().split(" ")) {
            String upper = word.toUpperCase();
            for (int i = 0; i < upper.length(); i++) {
                if (Character.isLetter(upper.charAt(i))) letters++;
            }
            sum += Integer.parseInt(word.substring(word.indexOf("d") + 1));
        }
        System.out.println(palindromes + " " + letters + " " + sum);
        System.out.println((System.nanoTime() - start) / 1_000_000 + " ms");
    }
}
