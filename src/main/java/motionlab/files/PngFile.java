package motionlab.files;

import java.awt.image.BufferedImage;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import motionlab.io.internal.Faults;
import motionlab.loop.Cancellation;

/**
 * A PNG with one text in an iTXt chunk. It is written here because ImageIO's loading and its search for the best row
 * filter take longer than drawing the picture; and read here so that the pixels are never decoded.
 */
public final class PngFile {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte[] KEYWORD = ascii("Motion Lab experiment\0");
    private static final long MOST_FILE_BYTES = 256 << 20;
    private static final int MOST_CHUNKS = 200_000;
    private static final int CHUNK_BYTES = 1 << 16;

    /** Flat colours pack well with no row filter and little effort. */
    private static final int EFFORT = 3;

    private PngFile() {}

    /** The image must be of TYPE_INT_RGB or TYPE_INT_ARGB. */
    public static void write(BufferedImage image, String text, OutputStream stream) throws IOException {
        boolean alpha = image.getColorModel().hasAlpha();
        DataOutputStream out = new DataOutputStream(stream);
        out.write(SIGNATURE);
        chunk(
                out,
                "IHDR",
                ByteBuffer.allocate(13)
                        .putInt(image.getWidth())
                        .putInt(image.getHeight())
                        .put((byte) 8)
                        .put((byte) (alpha ? 6 : 2))
                        .array());
        byte[] utf8 = text.getBytes(StandardCharsets.UTF_8);
        // Four zeros follow the keyword: not compressed, no method, no language, no translated keyword.
        chunk(
                out,
                "iTXt",
                ByteBuffer.allocate(KEYWORD.length + 4 + utf8.length)
                        .put(KEYWORD)
                        .putInt(0)
                        .put(utf8)
                        .array());
        byte[] pixels = packedPixels(image, alpha ? 4 : 3);
        for (int start = 0; start < pixels.length; start += CHUNK_BYTES) {
            chunk(out, "IDAT", Arrays.copyOfRange(pixels, start, Math.min(pixels.length, start + CHUNK_BYTES)));
        }
        chunk(out, "IEND", new byte[0]);
    }

    static boolean isOne(Path file) {
        return Arrays.equals(TextFile.head(file, SIGNATURE.length), SIGNATURE);
    }

    /** The text that {@link #write} put in, or BadInput. */
    static String text(Path file, int mostBytes) {
        TextFile.size(file, MOST_FILE_BYTES);
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            in.skipNBytes(SIGNATURE.length);
            for (int i = 0; i < MOST_CHUNKS; i++) {
                int length = in.readInt();
                String type = new String(in.readNBytes(4), StandardCharsets.US_ASCII);
                if (type.equals("IEND")) {
                    throw Faults.of("png.plain").at(file);
                }
                if (length < 0 || (type.equals("iTXt") && length > mostBytes + 1024)) {
                    break;
                }
                if (!type.equals("iTXt")) {
                    in.skipNBytes(length + 4L);
                    continue;
                }
                byte[] data = in.readNBytes(length);
                if (in.readInt() != checksum(type, data)) {
                    break;
                }
                if (Arrays.equals(data, 0, Math.min(length, KEYWORD.length), KEYWORD, 0, KEYWORD.length)) {
                    return unpackedText(data, mostBytes);
                }
            }
            throw Faults.of("png.damaged").at(file);
        } catch (EOFException | ZipException e) {
            throw Faults.of("png.damaged").at(file);
        } catch (IOException e) {
            throw Faults.reading(file, e);
        }
    }

    /** Programs that shrink a PNG may have compressed the text. */
    private static String unpackedText(byte[] data, int mostBytes) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(data, KEYWORD.length, data.length));
        boolean compressed = in.readBoolean();
        in.skipNBytes(1);
        int tagsLeft = 2;
        while (tagsLeft > 0) {
            tagsLeft -= in.readByte() == 0 ? 1 : 0;
        }
        try (InputStream text = compressed ? new InflaterInputStream(in) : in) {
            byte[] utf8 = text.readNBytes(mostBytes);
            if (text.read() >= 0) {
                throw new ZipException("too long");
            }
            return new String(utf8, StandardCharsets.UTF_8);
        }
    }

    private static byte[] packedPixels(BufferedImage image, int channels) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream(CHUNK_BYTES);
        Deflater deflater = new Deflater(EFFORT);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater, CHUNK_BYTES)) {
            int[] pixels = new int[image.getWidth()];
            byte[] row = new byte[1 + channels * pixels.length];
            for (int y = 0; y < image.getHeight(); y++) {
                Cancellation.check(0);
                image.getRaster().getDataElements(0, y, pixels.length, 1, pixels);
                fillRow(row, pixels, channels);
                out.write(row);
            }
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }

    private static void fillRow(byte[] row, int[] pixels, int channels) {
        int at = 1;
        for (int pixel : pixels) {
            row[at++] = (byte) (pixel >> 16);
            row[at++] = (byte) (pixel >> 8);
            row[at++] = (byte) pixel;
            if (channels == 4) {
                row[at++] = (byte) (pixel >> 24);
            }
        }
    }

    private static void chunk(DataOutputStream out, String type, byte[] data) throws IOException {
        out.writeInt(data.length);
        out.write(ascii(type));
        out.write(data);
        out.writeInt(checksum(type, data));
    }

    private static int checksum(String type, byte[] data) {
        CRC32 sum = new CRC32();
        sum.update(ascii(type));
        sum.update(data);
        return (int) sum.getValue();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
