package motionlab.bench;

import java.io.File;
import java.io.IOException;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.ChartUtils;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;

/** JFreeChart writing the two curves of the projectile's position chart. */
public final class PeerPng {
    private PeerPng() {}

    public static void main(String[] args) throws IOException {
        XYSeries height = new XYSeries("Height");
        XYSeries sideways = new XYSeries("Sideways");
        for (int frame = 0; frame <= 120; frame++) {
            double t = frame / 60.0;
            height.add(t, 9.8 * t - 4.9 * t * t);
            sideways.add(t, 5 * t);
        }
        XYSeriesCollection data = new XYSeriesCollection(height);
        data.addSeries(sideways);
        ChartUtils.saveChartAsPNG(
                new File(args[0]),
                ChartFactory.createXYLineChart("Position", "Time (s)", "Position (m)", data),
                App.WIDTH,
                App.HEIGHT);
    }
}
