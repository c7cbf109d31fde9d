# The sandbox for macOS and Windows. From a directory that holds the submissions:
#   docker run --rm --network none -v "$PWD:/root/work" featurelab grade hw2 submissions.zip
FROM debian:bookworm-slim
# Everything secret lies under /root, which submissions cannot enter even without Landlock.
COPY . /root/featurelab
WORKDIR /root/featurelab
RUN bash autograder/templates/gradescope/install.sh 3.11 -r requirements.txt . \
    && chmod 700 /root /opt/featurelab/venv/lib/python3.11/site-packages/autograder/kit
WORKDIR /root/work
ENTRYPOINT ["/opt/featurelab/featurelab"]
