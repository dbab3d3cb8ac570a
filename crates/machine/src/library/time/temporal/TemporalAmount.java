package java.time.temporal;

public interface TemporalAmount {}
