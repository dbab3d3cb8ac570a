//// AssertJ
import static org.assertj.core.api.Assertions.*;
import java.util.*;
import org.junit.jupiter.api.Test;

class AssertJTest {
    @Test void holds0() { assertThat(5).isEqualTo(5); }
    @Test void fails0() { assertThat(5).isEqualTo(4); }
    @Test void holds1() { assertThat(5).isBetween(5, 6); }
    @Test void fails1() { assertThat(5).isStrictlyBetween(5, 6); }
    @Test void holds2() { assertThat(0.3).isCloseTo(0.31, within(0.02)); }
    @Test void fails2() { assertThat(0.3).isCloseTo(0.31, offset(0.001)); }
    @Test void holds3() { assertThat("Ab").startsWith("A").isEqualToIgnoringCase("aB"); }
    @Test void fails3() { assertThat("Ab").doesNotContain("b"); }
    @Test void holds4() { assertThat("a1").matches("[a-z][0-9]"); }
    @Test void fails4() { assertThat("a1").isBlank(); }
    @Test void holds5() { assertThat(List.of(1, 2, 2)).containsExactly(1, 2, 2); }
    @Test void fails5() { assertThat(List.of(1, 2, 2)).containsExactly(2, 1, 2); }
    @Test void holds6() { assertThat(List.of(1, 2, 2)).containsOnly(2, 1); }
    @Test void fails6() { assertThat(List.of(1, 2, 2)).containsExactlyInAnyOrder(2, 1); }
    @Test void holds7() { assertThat(List.of("a", "bb")).extracting(String::length).contains(2); }
    @Test void fails7() { assertThat(List.of("a", "bb")).allMatch(text -> text.length() == 1); }
    @Test void holds8() { assertThat(new int[] {1, 2}).isEqualTo(new int[] {1, 2}); }
    @Test void fails8() { assertThat(new int[] {1, 2}).hasSize(3); }
    @Test void holds9() { assertThat(new int[][] {{1}}).isEqualTo(new int[][] {{1}}); }
    @Test void fails9() { assertThat(new int[][] {{1}}).isEmpty(); }
    @Test void holds10() { assertThat(Map.of("a", 1)).containsEntry("a", 1); }
    @Test void fails10() { assertThat(Map.of("a", 1)).containsKey("b"); }
    @Test void holds11() { assertThat(Optional.of(1)).contains(1); }
    @Test void fails11() { assertThat(Optional.of(1)).isEmpty(); }
    @Test void holds12() { assertThat(1 < 2).isTrue(); }
    @Test void fails12() { assertThat(1 < 2).isFalse(); }
    @Test void holds13() { assertThat((Object) "x").isInstanceOf(String.class); }
    @Test void fails13() { assertThat((Object) "x").isNull(); }
    @Test void thrown() { assertThatThrownBy(() -> Integer.parseInt("x")).isInstanceOf(IllegalArgumentException.class).hasMessageContaining("x"); }
    @Test void nothingThrown() { assertThatThrownBy(() -> {}); }
    @Test void otherMessage() { assertThatExceptionOfType(NumberFormatException.class).isThrownBy(() -> Integer.parseInt("x")).withMessage("y"); }
}
