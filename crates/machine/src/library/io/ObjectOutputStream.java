package java.io;

import java.lang.reflect.Array;
import java.lang.reflect.Mirror;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the same bytes as a JDK, so either can read the other's files. */
public class ObjectOutputStream extends OutputStream implements DataOutput {
    private final BlockOutput bytes;
    private final DataOutputStream data;
    private final HashMap<Identity, Integer> handles = new HashMap<Identity, Integer>();
    private int handleCount, depth;
    /** What the running `writeObject` method of the program is to write. */
    private Object current;
    private SerialClass currentClass;

    private record Identity(Object object) {
        public int hashCode() { return System.identityHashCode(object); }
        public boolean equals(Object other) { return ((Identity) other).object == object; }
    }

    public ObjectOutputStream(OutputStream target) throws IOException {
        data = new DataOutputStream(bytes = new BlockOutput(target));
        writeStreamHeader();
        bytes.frame(true);
    }

    protected void writeStreamHeader() throws IOException { data.writeInt(SerialClass.HEADER); }

    public void reset() throws IOException {
        if (depth != 0) throw new IOException("stream active");
        bytes.frame(false);
        data.write(SerialClass.RESET);
        handles.clear();
        handleCount = 0;
        bytes.frame(true);
    }

    public final void writeObject(Object object) throws IOException {
        boolean wasFramed = bytes.frame(false);
        depth++;
        try {
            writeItem(object);
        } catch (IOException failure) {
            if (depth == 1) data.write(SerialClass.EXCEPTION);
            throw failure;
        } finally {
            depth--;
            bytes.frame(wasFramed);
        }
    }

    public void defaultWriteObject() throws IOException {
        if (currentClass == null) throw SerialClass.lacking("`defaultWriteObject` outside `writeObject`");
        bytes.frame(false);
        writeFields(current, currentClass);
        bytes.frame(true);
    }

    /** Writes `null`, or a reference to what is already in the stream, and returns whether it was one of those. */
    private boolean refers(Object object) throws IOException {
        Integer handle = object == null ? null : handles.get(new Identity(object));
        if (object == null) data.write(SerialClass.NULL);
        if (handle == null) return object == null;
        data.write(SerialClass.REFERENCE);
        data.writeInt(handle);
        return true;
    }

    private void remember(Object object) { handles.put(new Identity(object), SerialClass.FIRST_HANDLE + handleCount++); }

    private void writeItem(Object object) throws IOException {
        if (refers(object)) return;
        if (object instanceof String text) {
            writeString(text);
            return;
        }
        if (!(object instanceof Serializable)) throw new NotSerializableException(object.getClass().getName());
        Class<?> type = object.getClass();
        if (object instanceof Enum && type.getSuperclass() != Enum.class) type = type.getSuperclass();
        SerialClass described = SerialClass.of(type);
        data.write(type.isArray() ? SerialClass.ARRAY : object instanceof Enum ? SerialClass.ENUM : SerialClass.OBJECT);
        writeClass(described);
        remember(object);
        if (object instanceof Enum<?> constant) writeString(constant.name());
        else if (type.isArray()) {
            int length = Array.getLength(object);
            data.writeInt(length);
            for (int i = 0; i < length; i++) writeValue(type.getName().charAt(1), Array.get(object, i));
        } else if (type.isInProgram()) writeOwn(object, described);
        else if ((described.flags & SerialClass.WRITES_ITSELF) != 0) writeKnown(object);
        else writeValue(described.slots.get(0).signature.charAt(0), object);
    }

    private void writeString(String text) throws IOException {
        remember(text);
        data.write(SerialClass.STRING);
        data.writeUTF(text);
    }

    private void writeClass(SerialClass described) throws IOException {
        if (refers(described)) return;
        remember(described);
        data.write(SerialClass.CLASS);
        data.writeUTF(described.type.getName());
        data.writeLong(described.version);
        data.write(described.flags);
        data.writeShort(described.slots.size());
        for (SerialClass.Slot slot : described.slots) {
            data.write(slot.signature.charAt(0));
            data.writeUTF(slot.name);
            if (!slot.isPrimitive()) writeItem(slot.signature);
        }
        data.write(SerialClass.END);
        writeClass(described.parent);
    }

    private void writeValue(char code, Object value) throws IOException {
        switch (code) {
            case 'Z' -> data.writeBoolean((Boolean) value);
            case 'B' -> data.writeByte((Byte) value);
            case 'C' -> data.writeChar((Character) value);
            case 'S' -> data.writeShort((Short) value);
            case 'I' -> data.writeInt((Integer) value);
            case 'J' -> data.writeLong((Long) value);
            case 'F' -> data.writeFloat((Float) value);
            case 'D' -> data.writeDouble((Double) value);
            default -> writeItem(value);
        }
    }

    private void writeFields(Object object, SerialClass described) throws IOException {
        for (SerialClass.Slot slot : described.slots) {
            writeValue(slot.signature.charAt(0), Mirror.call(slot.entry, object, null));
        }
    }

    private void writeOwn(Object object, SerialClass described) throws IOException {
        if (described.parent != null) writeOwn(object, described.parent);
        if (described.writer < 0) {
            writeFields(object, described);
            return;
        }
        Object outer = current;
        SerialClass outerClass = currentClass;
        current = object;
        currentClass = described;
        bytes.frame(true);
        try {
            Mirror.call(described.writer, object, new Object[] {this});
        } finally {
            current = outer;
            currentClass = outerClass;
            bytes.frame(false);
        }
        data.write(SerialClass.END);
    }

    /** A list, a map or a date is its fields, then a block, and then its items. */
    private void writeKnown(Object object) throws IOException {
        ArrayList<Object> items = new ArrayList<Object>();
        if (object instanceof ArrayList<?> list) data.writeInt(list.size());
        if (object instanceof HashMap<?, ?> map) {
            data.writeFloat(map.loadFactor);
            data.writeInt(map.limit);
            bytes.frame(true);
            data.writeInt(map.table != null ? map.table.length : map.limit > 0 ? map.limit : 16);
            data.writeInt(map.size());
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                items.add(entry.getKey());
                items.add(entry.getValue());
            }
        }
        bytes.frame(true);
        if (object instanceof Date date) data.writeLong(date.getTime());
        if (object instanceof List<?> list) {
            data.writeInt(list.size());
            items.addAll(list);
        }
        bytes.frame(false);
        for (Object item : items) writeItem(item);
        data.write(SerialClass.END);
    }

    public void write(int value) throws IOException { data.write(value); }
    public void write(byte[] source) throws IOException { data.write(source, 0, source.length); }
    public void write(byte[] source, int offset, int count) throws IOException { data.write(source, offset, count); }
    public void flush() throws IOException { bytes.flush(); }
    public void close() throws IOException { bytes.close(); }
    public void writeBoolean(boolean value) throws IOException { data.writeBoolean(value); }
    public void writeByte(int value) throws IOException { data.writeByte(value); }
    public void writeShort(int value) throws IOException { data.writeShort(value); }
    public void writeChar(int value) throws IOException { data.writeChar(value); }
    public void writeInt(int value) throws IOException { data.writeInt(value); }
    public void writeLong(long value) throws IOException { data.writeLong(value); }
    public void writeFloat(float value) throws IOException { data.writeFloat(value); }
    public void writeDouble(double value) throws IOException { data.writeDouble(value); }
    public void writeBytes(String text) throws IOException { data.writeBytes(text); }
    public void writeChars(String text) throws IOException { data.writeChars(text); }
    public void writeUTF(String text) throws IOException { data.writeUTF(text); }
}
