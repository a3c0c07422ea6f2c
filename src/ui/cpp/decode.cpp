#include "lianliankan/decode.h"

#include <QtCore/QBuffer>
#include <QtCore/QFile>
#include <QtCore/QLoggingCategory>
#include <QtGui/QImageReader>

#include <cmath>

namespace {

// Only a JPEG or a HEIC may be larger than this. It is then scaled as it is read, to keep within Qt's allocation limit.
constexpr double mostPixels = 30e6;

// Reader goes by a file's content, because a picture saved from the web often has the wrong extension.
class Reader : public QImageReader {
public:
    Reader(int file, const QString& extension)
    {
        // The player gets a message; the decoders' own complaints would only litter the terminal.
        [[maybe_unused]] static const bool quiet
            = (QLoggingCategory::setFilterRules("qt.svg*=false\nqt.gui.imageio*=false\nqt.gui.icc=false"), true);
        setAutoTransform(true);
        // Qt's test of the content misses a TGA, or takes it for a cursor.
        // The format is always named, because Qt 6.12 does not tell one that it has found for itself.
        const bool isOpen = m_file.open(file, QIODevice::ReadOnly) && m_file.seek(0);
        const QByteArray byContent = isOpen ? imageFormat(&m_file) : QByteArray();
        const bool isKnown = isOpen
            && ((extension == "tga" && tryFormat("tga")) || tryFormat(byContent) || tryFormat(extension.toUtf8()));
        if (!isKnown)
            setDevice(nullptr);
    }

    ~Reader() { setDevice(nullptr); }

private:
    bool tryFormat(const QByteArray& name)
    {
        // SVG is refused, because Qt draws many wrongly, and would read any local file that one names.
        if (name.isEmpty() || name.startsWith("svg"))
            return false;
        m_file.seek(0);
        setDevice(&m_file);
        setFormat(name);
        setAutoDetectImageFormat(false);
        return size().isValid();
    }

    QFile m_file;
};

} // namespace

QStringList pictureFormats()
{
    QStringList formats;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        formats.append(format);
    return formats;
}

QSize pictureSize(int file, const QString& extension)
{
    return Reader(file, extension).size();
}

QByteArray pictureAsPng(int file, const QString& extension)
{
    Reader reader(file, extension);
    const QSize size = reader.size();
    const double scale = std::sqrt(mostPixels / size.width() / size.height());
    if (scale < 1)
        reader.setScaledSize((size * scale).expandedTo({1, 1}));
    reader.setQuality(100);
    QBuffer buffer;
    // A PNG's highest quality means no compression, which is quickest.
    return reader.read().save(&buffer, "png", 100) ? buffer.data() : QByteArray();
}
