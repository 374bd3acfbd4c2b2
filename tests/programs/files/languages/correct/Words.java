public class Words {
    static boolean has(String[] words, String word) {
        if (words.length == 0) return false;
        int mid = words.length / 2;
        if (words[mid].equals(word)) return true;
        if (word.compareTo(words[mid]) < 0) return has(java.util.Arrays.copyOfRange(words, 0, mid), word);
        return has(java.util.Arrays.copyOfRange(words, mid + 1, words.length), word);
    }
}
