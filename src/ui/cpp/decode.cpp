#include "lianliankan/decode.h"

#include <QtCore/QBuffer>
#include <QtCore/QFile>
#include <QtCore/QLoggingCategory>
#include <QtGui/QImageReader>
#include <QtGui/QPainter>

#include <cmath>

namespace {

// No window is longer than this many times its breadth, and a background has at most so many pixels.
constexpr int longestShape = 4;
constexpr double backgroundPixels = 2560 * 1920;

// Goes by content, because a picture saved from the web often has the wrong extension.
class Reader : public QImageReader {
public:
    Reader(int file, const QString& extension)
    {
        // The player gets a message; the decoders' own complaints would only litter the terminal.
        [[maybe_unused]] static const bool quiet
            = (QLoggingCategory::setFilterRules("qt.svg*=false\nqt.gui.imageio*=false\nqt.gui.icc=false"), true);
        setAutoTransform(true);
        // Qt's test of the content misses TGA, and an SVG that starts with a byte-order mark or a long comment.
        // The format is always named, because Qt 6.12 does not tell one that it has found for itself.
        const bool isOpen = m_file.open(file, QIODevice::ReadOnly) && m_file.seek(0);
        if (isOpen && !tryFormat(imageFormat(&m_file)) && !tryFormat(extension.toUtf8()))
            tryFormat("svg");
    }

    ~Reader() { setDevice(nullptr); }

    // A drawing has no size of its own, so it is also made larger.
    QImage readScaled(QSize own, QSize wanted)
    {
        if (format().startsWith("svg") || wanted.width() < own.width() || wanted.height() < own.height())
            setScaledSize(wanted.expandedTo({1, 1}));
        setQuality(100);
        return read();
    }

private:
    bool tryFormat(const QByteArray& name)
    {
        m_file.seek(0);
        setDevice(&m_file);
        setFormat(name);
        return size().isValid();
    }

    QFile m_file;
};

QByteArray encoded(const QImage& image, QColor behind, const char* format, int quality)
{
    if (image.isNull())
        return {};
    QImage result(image.size(), QImage::Format_ARGB32_Premultiplied);
    result.fill(behind);
    QPainter(&result).drawImage(result.rect(), image);
    QBuffer buffer;
    result.save(&buffer, format, quality);
    return buffer.data();
}

} // namespace

QStringList pictureFormats()
{
    QStringList formats;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        formats.append(format);
    return formats;
}

QString pictureFormat(int file, const QString& extension)
{
    return Reader(file, extension).format();
}

QSize pictureSize(int file, const QString& extension)
{
    return Reader(file, extension).size();
}

QByteArray tilePicture(int file, const QString& extension, int side)
{
    Reader reader(file, extension);
    const QSize own = reader.size();
    return encoded(reader.readScaled(own, own.scaled(side, side, Qt::KeepAspectRatio)), Qt::transparent, "png", -1);
}

QByteArray backgroundPicture(int file, const QString& extension)
{
    Reader reader(file, extension);
    const QSize whole = reader.size();
    const int longest = longestShape * qMin(whole.width(), whole.height());
    const QSize own = whole.boundedTo({longest, longest});
    if (own != whole)
        reader.setClipRect(middleOf(whole, own));
    const double scale = std::sqrt(backgroundPixels / own.width() / own.height());
    return encoded(reader.readScaled(own, own * scale), Qt::white, "jpeg", 92);
}

QRect middleOf(QSize whole, QSize shape)
{
    const QSize part = shape.scaled(whole, Qt::KeepAspectRatio).expandedTo({1, 1});
    return {QPoint((whole.width() - part.width()) / 2, (whole.height() - part.height()) / 2), part};
}
