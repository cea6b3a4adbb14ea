from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("operations", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="SentForm",
            fields=[
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("is_answered", models.BooleanField(default=False)),
                ("location", models.TextField(blank=True)),
                ("cookies", models.JSONField(default=list)),
                ("expires", models.DateTimeField(db_index=True)),
            ],
        ),
    ]
