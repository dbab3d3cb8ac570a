package java.io;

import java.lang.reflect.Array;
import java.lang.reflect.Mirror;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.LinkedList;
import java.util.List;

/** Reads the classes that `ObjectOutputStream` writes. Most kinds of damage end the run as not supported. */
public class ObjectInputStream extends InputStream implements DataInput {
    private final BlockInput bytes;
    private final DataInputStream data;
    private final ArrayList<Object> handles = new ArrayList<Object>();
    /** After a failure, a JDK may have read further than we have. */
    private boolean hasFailed;
    /** What the running `readObject` method of the program is to fill in. */
    private Object current;
    private SerialClass currentClass;

    public ObjectInputStream(InputStream source) throws IOException {
        data = new DataInputStream(bytes = new BlockInput(source));
        int header = data.readInt();
        if (header != SerialClass.HEADER) {
            throw new StreamCorruptedException("invalid stream header: " + BlockInput.hex(header, 8));
        }
        bytes.isFramed = true;
    }

    public final Object readObject() throws IOException, ClassNotFoundException {
        if (hasFailed) throw SerialClass.lacking("Reading on after a failure");
        if (bytes.isInBlock()) throw SerialClass.lacking("Reading an object where there is a primitive value");
        if (bytes.peek() < 0) throw new EOFException();
        bytes.isFramed = false;
        try {
            return readItem();
        } catch (IOException | ClassNotFoundException failure) {
            hasFailed = true;
            throw failure;
        } finally {
            bytes.isFramed = true;
        }
    }

    public void defaultReadObject() throws IOException, ClassNotFoundException {
        if (currentClass == null) throw SerialClass.lacking("`defaultReadObject` outside `readObject`");
        bytes.isFramed = false;
        readFields(current, currentClass);
        bytes.isFramed = true;
    }

    private static Error damaged() { return SerialClass.lacking("Data that is damaged, or of a kind that we do not write,"); }

    private <T> T remember(T object) {
        handles.add(object);
        return object;
    }

    private Object readItem() throws IOException, ClassNotFoundException {
        Object item = readItemOrClass();
        if (item instanceof SerialClass) throw damaged();
        return item;
    }

    private SerialClass readClass() throws IOException, ClassNotFoundException {
        Object item = readItemOrClass();
        if (item == null || item instanceof SerialClass) return (SerialClass) item;
        throw damaged();
    }

    private Object readItemOrClass() throws IOException, ClassNotFoundException {
        int code = data.readUnsignedByte();
        for (; code == SerialClass.RESET; code = data.readUnsignedByte()) handles.clear();
        if (code < SerialClass.NULL || code > SerialClass.ENUM) throw BlockInput.invalid(code);
        switch (code) {
            case SerialClass.NULL: return null;
            case SerialClass.STRING: return remember(data.readUTF());
            case SerialClass.CLASS: return readDescription();
            case SerialClass.REFERENCE:
                int handle = data.readInt() - SerialClass.FIRST_HANDLE;
                if (handle < 0 || handle >= handles.size()) throw damaged();
                return handles.get(handle);
            case SerialClass.ARRAY, SerialClass.ENUM, SerialClass.OBJECT:
                SerialClass written = readClass();
                if (written == null) throw damaged();
                if (code == SerialClass.ARRAY && written.type.isArray()) return readArray(written.type);
                if (code == SerialClass.ENUM && written.type.isEnum()) return readConstant(written.type);
                if (code != SerialClass.OBJECT || written.type.isEnum()) throw damaged();
                if (written.type.isArray() || Modifier.isAbstract(written.type.getModifiers())) throw damaged();
                return written.type.isInProgram() ? readOwn(written) : readKnown(written);
            default: throw damaged();
        }
    }

    /** The description has the stream's fields, each with the entry of the program's field of that name, if any. */
    private SerialClass readDescription() throws IOException, ClassNotFoundException {
        Class<?> type = Class.forName(data.readUTF());
        if (!Serializable.class.isAssignableFrom(type)) throw SerialClass.lacking("A class that is no longer `Serializable`");
        SerialClass own = SerialClass.of(type), written = remember(new SerialClass(type));
        long version = data.readLong();
        written.flags = data.readUnsignedByte();
        written.reader = own.reader;
        for (int count = data.readShort(); count > 0; count--) {
            char code = (char) data.readUnsignedByte();
            String name = data.readUTF();
            if (!((code == 'L' || code == '[' ? readItem() : "" + code) instanceof String signature)) throw damaged();
            int entry = -1;
            for (SerialClass.Slot slot : own.slots) {
                if (slot.name.equals(name) && slot.signature.equals(signature)) entry = slot.entry;
                else if (slot.name.equals(name) && version == own.version) throw SerialClass.lacking("A field whose type has changed");
            }
            written.slots.add(new SerialClass.Slot(name, signature, entry));
        }
        readEnd();
        SerialClass parent = readClass();
        if (version != own.version && !type.isArray() && !type.isRecord()) {
            throw new InvalidClassException(type.getName() + "; local class incompatible: stream classdesc serialVersionUID = "
                    + version + ", local class serialVersionUID = " + own.version);
        }
        if ((parent == null ? null : parent.type) != (own.parent == null ? null : own.parent.type)) {
            throw SerialClass.lacking("A class whose superclass has changed");
        }
        written.parent = parent;
        return written;
    }

    private void readEnd() throws IOException {
        bytes.isFramed = false;
        if (bytes.isInBlock() || data.readUnsignedByte() != SerialClass.END) {
            throw SerialClass.lacking("Data that `readObject` leaves unread");
        }
    }

    private Object readValue(char code) throws IOException, ClassNotFoundException {
        switch (code) {
            case 'Z': return data.readBoolean();
            case 'B': return data.readByte();
            case 'C': return data.readChar();
            case 'S': return data.readShort();
            case 'I': return data.readInt();
            case 'J': return data.readLong();
            case 'F': return data.readFloat();
            case 'D': return data.readDouble();
            default: return readItem();
        }
    }

    private Object readArray(Class<?> type) throws IOException, ClassNotFoundException {
        int length = data.readInt();
        if (length < 0) throw damaged();
        Object array = remember(Array.newInstance(type.getComponentType(), length));
        for (int i = 0; i < length; i++) {
            switch (array) {
                case boolean[] items -> items[i] = data.readBoolean();
                case byte[] items -> items[i] = data.readByte();
                case char[] items -> items[i] = data.readChar();
                case short[] items -> items[i] = data.readShort();
                case int[] items -> items[i] = data.readInt();
                case long[] items -> items[i] = data.readLong();
                case float[] items -> items[i] = data.readFloat();
                case double[] items -> items[i] = data.readDouble();
                default -> ((Object[]) array)[i] = readItem();
            }
        }
        return array;
    }

    /** Takes the next handle for an object that can be made only once more has been read. */
    private int reserve() {
        handles.add(null);
        return handles.size() - 1;
    }

    private <T> T fill(int handle, T object) {
        handles.set(handle, object);
        return object;
    }

    private Object readConstant(Class<?> type) throws IOException, ClassNotFoundException {
        int handle = reserve();
        Object name = readItem();
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) return fill(handle, constant);
        }
        throw SerialClass.lacking("A constant that its enum no longer has");
    }

    private Object readOwn(SerialClass written) throws IOException, ClassNotFoundException {
        if (written.type.isRecord()) return readRecord(written);
        SerialClass top = written;
        while (top.parent != null) top = top.parent;
        if (top.type.getSuperclass() != Object.class) throw SerialClass.lacking("A superclass that is not `Serializable`");
        Object object = remember(Mirror.allocate(written.type));
        readLevels(object, written);
        return object;
    }

    private void readLevels(Object object, SerialClass written) throws IOException, ClassNotFoundException {
        if (written.parent != null) readLevels(object, written.parent);
        if (written.reader < 0) readFields(object, written);
        else {
            Object outer = current;
            SerialClass outerClass = currentClass;
            current = object;
            currentClass = written;
            bytes.isFramed = true;
            Mirror.call(written.reader, object, new Object[] {this});
            bytes.isFramed = false;
            current = outer;
            currentClass = outerClass;
        }
        if ((written.flags & SerialClass.WRITES_ITSELF) != 0) readEnd();
    }

    private Object[] readValues(SerialClass written) throws IOException, ClassNotFoundException {
        Object[] values = new Object[written.slots.size()];
        for (int i = 0; i < values.length; i++) {
            SerialClass.Slot slot = written.slots.get(i);
            values[i] = readValue(slot.signature.charAt(0));
            boolean isObject = slot.entry >= 0 && !slot.isPrimitive() && values[i] != null;
            if (isObject && !Mirror.classes(slot.entry, Mirror.RESULT)[0].isInstance(values[i])) throw damaged();
        }
        return values;
    }

    private void readFields(Object object, SerialClass written) throws IOException, ClassNotFoundException {
        Object[] values = readValues(written);
        for (int i = 0; i < values.length; i++) {
            int entry = written.slots.get(i).entry;
            if (entry >= 0) Mirror.call(entry, object, new Object[] {values[i]});
        }
    }

    /** A record is made by its canonical constructor, whose parameters are its fields in order. */
    private Object readRecord(SerialClass written) throws IOException, ClassNotFoundException {
        int handle = reserve();
        Object[] values = readValues(written);
        ArrayList<Object> arguments = new ArrayList<Object>();
        ArrayList<Class<?>> types = new ArrayList<Class<?>>();
        for (int field : Mirror.parts(written.type.entry(), Mirror.FIELD)) {
            if (Modifier.isStatic(Mirror.modifiers(field))) continue;
            int index = 0;
            while (index < values.length && written.slots.get(index).entry != field) index++;
            if (index == values.length) throw SerialClass.lacking("A record that has gained a component");
            arguments.add(values[index]);
            types.add(Mirror.classes(field, Mirror.RESULT)[0]);
        }
        try {
            int constructor = written.type.getDeclaredConstructor(types.toArray(new Class<?>[0])).entry;
            return fill(handle, Mirror.call(constructor, null, arguments.toArray()));
        } catch (Exception refusal) {
            throw SerialClass.lacking("A record that its constructor refuses");
        }
    }

    private Object readKnown(SerialClass written) throws IOException, ClassNotFoundException {
        int handle = reserve();
        Object[] fields = readValues(written);
        if (fields.length != SerialClass.of(written.type).slots.size()) throw damaged();
        if ((written.flags & SerialClass.WRITES_ITSELF) == 0) return fill(handle, fresh(fields[0]));
        bytes.isFramed = true;
        if (written.type == Date.class) fill(handle, new Date(data.readLong()));
        else if (written.type == HashMap.class) {
            data.readInt();
            int size = data.readInt();
            float load = Math.min(Math.max((Float) fields[0], 0.25f), 4);
            int capacity = Math.max((int) Math.ceil(size / (double) load), 16);
            HashMap<Object, Object> map = fill(handle, new HashMap<Object, Object>(capacity, load));
            if (size == 0) map.limit = 0;
            for (bytes.isFramed = false; size > 0; size--) map.put(readItem(), readItem());
        } else {
            List<Object> list = written.type == ArrayList.class ? new ArrayList<Object>() : new LinkedList<Object>();
            fill(handle, list);
            int size = data.readInt();
            for (bytes.isFramed = false; size > 0; size--) list.add(readItem());
        }
        readEnd();
        return handles.get(handle);
    }

    /** A box that is read is never one of the cached ones. */
    private static Object fresh(Object box) { return box.copy(); }

    public int read() throws IOException { return data.read(); }
    public int available() throws IOException { return bytes.available(); }
    public void close() throws IOException { bytes.close(); }
    public void readFully(byte[] target) throws IOException { data.readFully(target); }
    public String readLine() throws IOException { throw SerialClass.lacking("`readLine`"); }
    public boolean readBoolean() throws IOException { return data.readBoolean(); }
    public byte readByte() throws IOException { return data.readByte(); }
    public short readShort() throws IOException { return data.readShort(); }
    public char readChar() throws IOException { return data.readChar(); }
    public int readInt() throws IOException { return data.readInt(); }
    public long readLong() throws IOException { return data.readLong(); }
    public float readFloat() throws IOException { return data.readFloat(); }
    public double readDouble() throws IOException { return data.readDouble(); }
    public int readUnsignedByte() throws IOException { return data.readUnsignedByte(); }
    public String readUTF() throws IOException { return data.readUTF(); }
}
