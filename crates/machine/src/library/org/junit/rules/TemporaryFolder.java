package org.junit.rules;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;

public class TemporaryFolder extends ExternalResource {
    private File root;

    protected void before() throws Throwable { root = Files.createTempDirectory("junit").toFile(); }
    protected void after() { delete(root); }

    public File getRoot() {
        if (root == null) throw new IllegalStateException("the temporary folder has not yet been created");
        return root;
    }

    public File newFile() throws IOException { return File.createTempFile("junit", null, getRoot()); }

    public File newFile(String name) throws IOException {
        File file = new File(getRoot(), name);
        if (!file.createNewFile()) {
            throw new IOException("a file with the name '" + name + "' already exists in the test folder");
        }
        return file;
    }

    public File newFolder(String path) throws IOException {
        File folder = new File(getRoot(), path);
        if (!folder.mkdirs()) throw new IOException("a folder with the path '" + path + "' already exists");
        return folder;
    }

    private static void delete(File file) {
        if (file.isDirectory()) {
            for (File inside : file.listFiles()) delete(inside);
        }
        file.delete();
    }
}
