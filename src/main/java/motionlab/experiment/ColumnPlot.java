package motionlab.experiment;

/** One column of a table against another, shown as the figure "plot". */
public record ColumnPlot(String table, String x, String y) {}
