#include "common/files/AtomicFile.h"

#include "common/text/InputError.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

namespace wythoff {

namespace {

/// Remembers a short write. QFile reports one only in its return value, which Qt's own writers ignore.
class CheckedWriter : public QIODevice {
public:
    explicit CheckedWriter(QFileDevice& file) : m_file(file) { QIODevice::open(WriteOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    bool hasFailed() const { return m_failed; }

protected:
    qint64 readData(char* /*data*/, qint64 /*most*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override
    {
        // Trying the rest again makes the system name the cause.
        for (qint64 done = 0; done < size && !m_failed;) {
            const qint64 written = m_file.write(data + done, size - done);
            m_failed = written <= 0;
            done += written;
        }
        return size; // Or libpng would print its own complaint.
    }

private:
    QFileDevice& m_file;
    bool m_failed = false;
};

} // namespace

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write)
{
    const auto failure = [&](const QString& cause) {
        return OutputError(QCoreApplication::translate("Error", "The file %1 could not be written: %2")
                               .arg(quoted(QFileInfo(path).fileName()), cause));
    };
    const QFileInfo target(path);
    if (target.exists() && !target.isFile()) // Renaming over a device would replace it.
        throw failure(QCoreApplication::translate("Error", "it is not an ordinary file"));
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) // A short flush would hide its cause.
        throw failure(file.errorString());
    CheckedWriter writer(file);
    write(writer);

    if (writer.hasFailed() || !file.commit())
        throw failure(file.errorString());
}

void writeAtomically(const QString& path, const QByteArray& bytes)
{
    writeAtomically(path, [&](QIODevice& device) { device.write(bytes); });
}

} // namespace wythoff
