import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class LeapTest {
    @Test void odd() { assertFalse(Leap.isLeap(2023)); }
    @Test void even() { assertFalse(Leap.isLeap(2022)); }
    @Test void fourth() { assertTrue(Leap.isLeap(2024)); }
    @Test void century() { assertFalse(Leap.isLeap(1900)); }
    @Test void fourthCentury() { assertTrue(Leap.isLeap(2000)); }
    @Test void perCycle() {
        int count = 0;
        for (int year = 1; year <= 400; year++) if (Leap.isLeap(year)) count++;
        assertEquals(97, count);
    }
}
