#include "lianliankan/decode.h"

#include <QtCore/QBuffer>
#include <QtCore/QLoggingCategory>
#include <QtGui/QImageReader>
#include <QtGui/QPainter>

namespace {

// Goes by content, because a picture saved from the web often has the wrong extension.
class Reader : public QImageReader {
public:
    explicit Reader(const QByteArray& file)
    {
        // The player gets a message; the decoders' own complaints would only litter the terminal.
        [[maybe_unused]] static const bool quiet
            = (QLoggingCategory::setFilterRules("qt.svg*=false\nqt.gui.imageio*=false\nqt.gui.icc=false"), true);
        m_buffer.setData(file);
        m_buffer.open(QIODevice::ReadOnly);
        setDevice(&m_buffer);
        setAutoTransform(true);
        // Qt's own test of the content misses an SVG that starts with a byte-order mark or a long comment.
        if (format().isEmpty() && file.contains("<svg")) {
            m_buffer.seek(0);
            setDevice(&m_buffer);
            setFormat("svg");
        }
    }

    ~Reader() { setDevice(nullptr); }

private:
    QBuffer m_buffer;
};

} // namespace

QSize pictureSize(const QByteArray& file)
{
    return Reader(file).size();
}

QByteArray scaledPicture(const QByteArray& file, const QSize& size, bool asTile)
{
    Reader reader(file);
    const bool liesOnItsSide = reader.transformation() & QImageIOHandler::TransformationRotate90;
    const QSize own = reader.size();
    QSize scaled = own.scaled(liesOnItsSide ? size.transposed() : size, Qt::KeepAspectRatioByExpanding);
    // A long, thin strip would grow without bound.
    if (const QSize most = size * 4; scaled.width() > most.width() || scaled.height() > most.height())
        scaled.scale(most, Qt::KeepAspectRatio);
    if (reader.format().startsWith("svg") || scaled.width() < own.width())
        reader.setScaledSize(scaled.expandedTo({1, 1}));
    reader.setQuality(100);
    const QImage image = reader.read();
    if (image.isNull())
        return {};

    const int side = qMin(image.width(), image.height());
    QImage result(asTile ? QSize(side, side) : image.size(), QImage::Format_ARGB32_Premultiplied);
    result.fill(asTile ? Qt::transparent : Qt::white);
    QPainter(&result).drawImage((result.width() - image.width()) / 2, (result.height() - image.height()) / 2, image);

    QBuffer encoded;
    result.save(&encoded, asTile ? "png" : "jpeg", asTile ? -1 : 92);
    return encoded.data();
}
