public class SharedArray {
    public static void main(String[] args) {
        int[] scores = {70, 85, 90, 60};
        int[] same = scores;
        int[] copy = scores.clone();
        same[1] = 100;
        System.out.println(scores[1]);
    }
}
