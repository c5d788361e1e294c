"""What a clinic needs beside a mask: DICOM SEG, colour tables for viewers, and pictures."""
