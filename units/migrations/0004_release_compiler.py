from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("units", "0003_record_publications")]

    operations = [
        migrations.AddField(
            model_name="release",
            name="compiler",
            field=models.CharField(blank=True, editable=False),
        )
    ]
