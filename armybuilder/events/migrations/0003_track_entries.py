"""Tie receipts to their players, and keep what a submission was read from."""

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0002_move_house_rules"),
        ("lists", "0002_armylist_outlook"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="SentPdf",
            fields=[
                (
                    "submission",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="pdf",
                        serialize=False,
                        to="events.submission",
                    ),
                ),
                ("data", models.BinaryField()),
            ],
        ),
        migrations.AddField(
            model_name="event",
            name="former_rules",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="receipt",
            name="guest",
            field=models.CharField(blank=True, db_index=True, max_length=64),
        ),
        migrations.AddField(
            model_name="receipt",
            name="has_notes",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="receipt",
            name="submission_id",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="receipt",
            name="user",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="receipts",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="submission",
            name="army",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="lists.armylist",
            ),
        ),
        migrations.AddField(
            model_name="submission",
            name="army_version",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="submission",
            name="costs",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="submission",
            name="faults",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="submission",
            name="open_lines",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="submission",
            name="pending",
            field=models.CharField(
                blank=True, choices=[("check", "Check"), ("wording", "Wording")]
            ),
        ),
        migrations.AddField(
            model_name="submission",
            name="settled",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="submission",
            name="text",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="submission",
            name="unreadable",
            field=models.CharField(blank=True),
        ),
        migrations.AddField(
            model_name="submission",
            name="waived",
            field=models.JSONField(null=True),
        ),
        migrations.AlterField(
            model_name="receipt",
            name="fate",
            field=models.CharField(
                choices=[
                    ("standing", "Standing"),
                    ("replaced", "Replaced"),
                    ("withdrawn", "Withdrawn"),
                    ("cancelled", "Event deleted"),
                ],
                default="standing",
            ),
        ),
    ]
