#include "lianliankan/art.h"

#include <QtCore/QDir>
#include <QtCore/QHash>
#include <QtGui/QImageReader>
#include <QtGui/QPainter>
#include <QtQuick/QQuickImageProvider>

#include "lianliankan/decode.h"

namespace {

QImage render(const QString& path, QSize size)
{
    QImageReader reader(path, "svg");
    reader.setScaledSize(size);
    return reader.read();
}

QImage icon(const QString& colour, const QString& name, QSize size)
{
    QImage image = render(":/icons/" + name + ".svg", size);
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), QColor('#' + colour));
    return image;
}

// A board has dozens of faces on the same body.
QImage tileBody(const QString& name, QSize size)
{
    thread_local QHash<QString, QImage> bodies;
    QImage& body = bodies[name];
    if (body.size() != size)
        body = render(":/tiles/" + name + ".svg", size);
    return body;
}

// A face that the set lacks, or whose file has gone, is taken from the characters.
QImage tile(const QString& body, const QString& face, const QString& set, QSize size)
{
    QImage image = tileBody(body, size);
    const double unit = size.width() / 100.0;
    const int margin = qRound(8 * unit);
    const int side = qMax(1, size.width() - 2 * margin);
    const QRect place(margin, qRound(size.height() * 0.1), side, side);

    QPainter painter(&image);
    const bool isOwn = set.startsWith("own:");
    if (const QImage own = isOwn ? QImage(set + '/' + face + ".png") : QImage(); !own.isNull()) {
        // The whole picture, in a room that is a little taller than it is wide.
        QRect frame({}, own.size().scaled(qRound(78 * unit), qRound(92 * unit), Qt::KeepAspectRatio).expandedTo({1, 1}));
        frame.moveCenter(place.center());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(own.scaled(frame.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setBrushOrigin(frame.topLeft());
        painter.drawRoundedRect(frame, 4 * unit, 4 * unit);
    } else {
        painter.drawImage(place, render(":/tiles/" + (isOwn ? "characters" : set) + '/' + face + ".svg", place.size()));
    }
    return image;
}

QImage cover(const QString& path, QSize size)
{
    QImageReader reader(path.startsWith("own:") ? path : ":/" + path);
    // Cropped before it is scaled, so that memory follows the window and not the picture's shape.
    reader.setClipRect(middleOf(reader.size(), size));
    reader.setScaledSize(size);
    reader.setQuality(100);
    QImage image = reader.read();
    if (image.isNull())
        return path.startsWith("own:") ? cover("pictures/background.svg", size) : image;
    // Qt Quick skips whatever lies behind an opaque image.
    image.convertTo(QImage::Format_RGB32);
    return image;
}

class ArtProvider : public QQuickImageProvider {
public:
    ArtProvider() : QQuickImageProvider(QQuickImageProvider::Image) {}

    QImage requestImage(const QString& id, QSize* size, const QSize& requested) override
    {
        *size = requested.expandedTo({2, 2});
        const auto part = [&](int index) { return id.section('/', index, index); };
        if (part(0) == "icon")
            return icon(part(1), part(2), *size);
        if (part(0) == "tile")
            return tile(part(1), part(2), part(3), *size);
        return cover(id.section('/', 1), *size);
    }
};

} // namespace

QQmlImageProviderBase* newArtProvider()
{
    return new ArtProvider;
}

void setOwnPicturesFolder(const QString& folder)
{
    QDir::setSearchPaths("own", {folder});
}

QImage applicationIcon()
{
    return render(":/icons/lianliankan.svg", {128, 128});
}
